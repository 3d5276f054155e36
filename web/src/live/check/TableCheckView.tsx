// This view shows what each side of a live table offered and what got through, and copies a report.

import { useEffect, useState } from "preact/hooks";
import { copyToClipboard } from "../../device/sharing";
import { showToast } from "../../state/messages";
import { BaseButton } from "../../widgets/basics/Buttons";
import { Icon } from "../../widgets/basics/Icon";
import { Paragraph } from "../../widgets/content/StaticText";
import { NO_WEBRTC } from "../advice";
import { HAS_WEBRTC } from "../connectivity";
import { type Finding, recentFindings } from "./findings";
import { factsOfThisDevice } from "./this-device";
import { type Fact, timeOfDay } from "./wording";

const REFRESH_MS = 1000;
const NOTHING_TRIED =
  "No code has been read here since Sixfold was opened. Scan one, and then look here again.";
const NO_PLAY = "It holds nothing of your game";

interface Check {
  findings: Finding[];
  device: Fact[];
}

export function TableCheckView() {
  const [check, setCheck] = useState<Check>();
  const [uncopied, setUncopied] = useState("");
  useEffect(() => {
    const refresh = async () => {
      setCheck({ device: await factsOfThisDevice(), findings: recentFindings() });
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (!check) return null;

  const copy = async () => {
    const report = writeReport(check);
    if (await copyToClipboard(report)) showToast("Copied.");
    else setUncopied(report);
  };
  return (
    <div class="table-check stack">
      <BaseButton icon="copy" label="Copy the report" hint={NO_PLAY} press={copy} />
      {uncopied && (
        <label class="field">
          <span class="label">This browser would not copy it. Copy it from here.</span>
          <textarea readOnly rows={3} value={uncopied} onFocus={(e) => e.currentTarget.select()} />
        </label>
      )}
      {!check.findings.length && <Paragraph widget={{ text: whyNoFindings(), look: "body" }} />}
      {check.findings.map((finding, index) => (
        <FindingView key={finding.attempt} finding={finding} startsOpen={index === 0} />
      ))}
      <section class="section is-card">
        <h2 class="heading">This device</h2>
        <Facts facts={check.device} />
      </section>
    </div>
  );
}

function FindingView({ finding, startsOpen }: { finding: Finding; startsOpen: boolean }) {
  const [open, setOpen] = useState(startsOpen);
  const isBad = finding.outcome === "failed" || finding.outcome === "mismatched";
  return (
    <section class="section is-fold" data-outcome={finding.outcome}>
      <h2>
        <button type="button" class="fold" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span class="words">{finding.title}</span>
          <Icon name="fold" />
        </button>
      </h2>
      <div class={open ? "stack" : "stack is-folded"}>
        <Paragraph widget={{ text: finding.advice, look: isBad ? "warning" : "body" }} />
        <Facts facts={finding.facts} />
      </div>
    </section>
  );
}

function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function whyNoFindings(): string {
  return HAS_WEBRTC ? NOTHING_TRIED : NO_WEBRTC;
}

function writeReport({ findings, device }: Check): string {
  const lines = (facts: Fact[]) => facts.map(([name, value]) => `- ${name}: ${value}`);
  const parts = [
    [`Sixfold's check of a table, at ${timeOfDay(Date.now())}`],
    ["This device", ...lines(device)],
    ...findings.map(({ title, advice, facts }) => [title, advice, ...lines(facts)]),
  ];
  if (!findings.length) parts.push([whyNoFindings()]);
  return parts.map((part) => part.join("\n")).join("\n\n");
}
