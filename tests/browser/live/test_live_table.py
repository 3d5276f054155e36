"""Browsers that share a network and nothing else play over real WebRTC, with the server off."""

import re

from playwright.sync_api import expect

from sixfold.sharing.link_contents import table_link
from sixfold.tables import Row, Table
from tests.browser.helpers.auditor import Auditor
from tests.browser.helpers.backups import note
from tests.browser.helpers.page_walker import PageWalker
from tests.browser.helpers.player import SMALL_PHONE, TABLET

GAME = "2d6 Everything"
FOE = "The Drowned King"  # This foe outlasts any four blows
TOO_MUCH = """() => {
  const channel = channels.find((each) => each.readyState === "open");
  for (let piece = 0; piece < 70; piece++) channel.send(new Uint8Array(16_000).fill(2));
}"""
HAS_SPARES = """(count) => overheard.split('"type":"ready"').length > count"""
ALL_CLOSED = "() => channels.every((channel) => channel.readyState === 'closed')"


def hosting(gm):
    return gm.tap("Menu", "Host the table")


def attack(me, words):
    me.tab("Attack").write(words).tap("Roll").answer()


def test_a_table_pairs_fights_and_outlasts_a_cut_and_a_reload(new_live_device):
    gm = new_live_device(camera=True, viewport=TABLET).open().quick_start(GAME).go("GM")
    hero = gm.page.get_by_role("article").first.get_attribute("aria-label")
    gm.tap("Prepare", "New scene", "Bestiary").tap_on(FOE).tap("Close", "Start")
    gm.tap("Add a foe").fill("Name", "SECRET lurker").tap("Hidden from the players", role="switch")
    hosting(gm.tap("Add foe"))

    # Nobody touches the tablet between one player and the next.
    ana = new_live_device(camera=True).open().tap("Menu", "Join a table").scan(gm)
    gm.scan(ana)
    ana.sees("Who are you").tap_on(hero).sees_status("At the table")
    ben = new_live_device(camera=False).open(gm.code.partition("#")[2])
    gm.paste(ben.copy_code())
    ben.sees("Who are you").tap("Roll me a hero").sees_status("At the table")
    gm.tap("Close", "Close").sees_status("2 of 2 phones")
    everyone = (gm, ana, ben)

    encounter = gm.page.get_by_role("region", name="Encounter")
    for number, start in enumerate(("Start rounds", "Next round"), 1):
        encounter.get_by_role("button", name=start).click()
        for name, phone in (("Ana", ana), ("Ben", ben)):
            phone.sees(f"Round {number}")
            attack(phone, words := f"{name} strikes in round {number}")
            faces = phone.sees_entry(words).result.locator(".dice").first.inner_html()
            for screen in everyone:
                assert screen.sees_entry(words).result.locator(".dice").first.inner_html() == faces
    gm.hears("Attack")

    # The second time, it comes back on a line that was itself a spare.
    for time in (1, 2):
        ana.page.wait_for_function(HAS_SPARES, arg=6 * time)
        ana.station.disconnect()
        ana.write(f"Sent into cut {time}").named("Add note").click()
        ana.sees_status("Cut off")
        gm.sees_status("1 of 2 phones")
        ana.tab("Check").write(f"Alone {time}").tap("Roll").sees_entry(f"Alone {time}")
        note(ben, f"Meanwhile {time}")
        gm.sees_entry(f"Meanwhile {time}").sees_entry(f"Alone {time}", 0)
        ana.station.reconnect()
        ana.sees_status("At the table")
        for screen in everyone:
            screen.sees_entry(f"Sent into cut {time}").sees_entry(f"Alone {time}").sees_entry(
                f"Meanwhile {time}"
            )

    heard = ana.page.evaluate("overheard")
    assert FOE in heard
    assert "SECRET" not in heard

    ana.camera.show(set(), 1)
    ana.open().sees_status("Cut off").tap("Menu", "Join a table").scan(hosting(gm))
    gm.scan(ana)
    ana.sees_status("At the table").sees(hero)
    gm.tap("Close", "Close").sees_status("2 of 2 phones")

    ben.page.evaluate(TOO_MUCH)
    for screen in (gm, ben):
        screen.sees("more than 1 MB")
    # The others play on, with a message that takes more than one piece.
    note(ana, "Still here " + "\N{DRAGON}" * 1900)
    gm.sees_entry("Still here " + "\N{DRAGON}" * 1900).sees_status("1 of 2 phones")

    ana.station.disconnect()
    gm.sees_status("0 of 2 phones").tap(re.compile("0 of 2 phones"), "End the table")
    gm.page.wait_for_function(ALL_CLOSED)


def test_pairing_says_what_is_wrong_with_a_code_or_the_network(new_live_device):
    gm = hosting(new_live_device(camera=True, viewport=TABLET).open().quick_start().go("GM"))
    phone = (
        new_live_device(camera=False).open().tap("Menu", "Join a table").sees("Paste the GM's code")
    )
    offer = gm.copy_code()
    # Either kind of link may be put where the other belongs.
    phone.paste("#" + table_link(Table("Fog", "1d6", (Row(1, 6, "Thick"),))))
    phone.sees("Thick").tap("Close", "Open a link, QR code or backup")
    phone.fill("Paste a link or a backup", f"Join us: {offer}").sees("Code read")
    phone.open().tap("Join a table")
    mistyped = offer[:-20] + ("B" if offer[-20] == "A" else "A") + offer[-19:]
    for code, words in {
        offer[:-9]: "cut short or damaged",
        "Shall we play?": "not a code for a live table",
        mistyped: "cut short or damaged",
        offer.replace("#t2", "#t1"): "another version",
    }.items():
        phone.paste(code).sees(words)
    gm.paste(offer).sees("That is a GM's code")

    phone.station.disconnect()
    first = phone.paste(offer).code
    gm.paste(first).sees("Connecting")
    for screen in (gm, phone):
        screen.sees("may keep its devices apart").sees("hotspot")
        auditor = Auditor(screen.device)
        auditor.check("pairing", "wcag")
        assert auditor.faults == {}

    # A phone that is scanned twice takes one seat.
    phone.paste(offer)
    expect(phone.page.locator("[data-code]")).not_to_have_attribute("data-code", first)
    gm.paste(second := phone.code).sees("Connecting")
    phone.station.reconnect()
    phone.sees("Who are you")
    gm.sees("Connected")

    # A host that reloaded knows no old code, and does know the phone. Now neither has a camera.
    gm.device.context.clear_permissions()
    hosting(gm.open()).sees("may not use the camera").paste(second).sees("no longer on offer")
    phone.open(gm.code.partition("#")[2]).sees("Code read")
    gm.paste(phone.code).sees("Connected").tap("Close", "Close").sees_status("1 of 1 phone")

    phone.sees("Who are you").tap("Be the table's screen")
    note(gm.go("Play"), "For all to see")
    expect(phone.page.locator("[data-screen=players]")).to_contain_text("For all to see")


def test_the_tables_pages_keep_their_typing_and_take_a_double_tap_as_one(new_live_device):
    gm = hosting(new_live_device(camera=False, viewport=TABLET).open().quick_start().go("GM"))
    phone = new_live_device(camera=False, viewport=SMALL_PHONE).open(gm.code.partition("#")[2])
    gm.paste(phone.code)
    phone.sees("Who are you")
    PageWalker(phone.device).double_tap(phone.named("Roll me a hero"))
    phone.sees_status("At the table")
    gm.tap("Close", "Close").sees_status("1 of 1 phone")
    expect(gm.page.locator("article.card")).to_have_count(2)

    def type_leave_and_send(me, opener, label, words, main):
        me.tap_on(opener).named(label, "textbox").fill(words)
        me.page.go_back()
        expect(me.page.locator("dialog")).to_have_count(0)
        expect(me.tap_on(opener).named(label, "textbox")).to_have_value(words)
        PageWalker(me.device).double_tap(me.named(main))

    # A request opens the phone's dock, and leaves what is typed there and no setting behind.
    phone.tab("Ask").write("I dig in")
    gm.page.locator("article.card").last.get_by_role("button").first.click()
    gm.wait().tap("Situation: off", "Situation: helps")
    type_leave_and_send(gm, "Ask them to roll", "What for? (optional)", "Ice", "Ask them to roll")
    phone.sees("Hindered").tap("Roll")
    gm.sees_entry("Ice · I dig in").sees_entry("hindered by Situation")
    for screen in (gm, phone):
        expect(screen.named("Situation: off")).to_be_visible()

    type_leave_and_send(gm.tab("More"), "Whisper", "Whisper", "It ticks", "Whisper")
    type_leave_and_send(phone.tab("More"), "Whisper", "Whisper", "I lie", "Whisper")
    for screen in (gm, phone):
        screen.sees_entry("It ticks").sees_entry("I lie")

    phone.tap_on("Whisper").named("Whisper", "textbox").fill("Half a th")
    phone.open().sees_status("Cut off").tap("Menu", "Join a table")
    phone.paste(hosting(gm).code)
    gm.paste(phone.code)
    phone.sees_status("At the table").tab("More").tap_on("Whisper")
    expect(phone.named("Whisper", "textbox")).to_have_value("Half a th")


def test_the_seats_a_dispute_and_what_is_on_show_outlast_back_a_reload_and_a_double_tap(
    new_live_device,
):
    gm = new_live_device(camera=False, viewport=TABLET).open().quick_start().go("GM")
    hero = gm.page.get_by_role("article").first.get_attribute("aria-label")
    gm.tap("Prepare", "New scene").fill("Read aloud", "Fog on the weir")
    hosting(gm.tap("Start", "Show the players"))
    ana, ben = (new_live_device(camera=False, viewport=SMALL_PHONE) for _ in range(2))
    for phone, choice in ((ana, hero), (ben, "Roll me a hero")):
        gm.paste(phone.open(gm.code.partition("#")[2]).code)
        phone.sees("Who are you").tap_on(choice).sees_status("At the table")
    gm.tap("Close", "Close").sees_status("2 of 2 phones")

    def open_in_a_hurry(me, opener, words):
        """Two taps open one page, so one Back closes it."""
        PageWalker(me.device).double_tap(me.named(re.compile(opener)))
        me.sees(words).page.go_back()
        expect(me.page.locator("dialog")).to_have_count(0)
        return me.tap(re.compile(opener)).sees(words)

    open_in_a_hurry(ana, "^On show", "Fog on the weir").tap("Close")

    ana.station.disconnect()
    ana.sees_status("Cut off").tab("More").tap_on("Take harm").blow(2)
    gm.sees_status("1 of 2 phones").tap_on(f"Blow to {hero}").blow(1)
    ana.station.reconnect()
    ana.sees_status("At the table")
    gm.sees("Two sheets of")
    expect(ben.sees_entry("played apart").named(re.compile("^Two sheets of"))).to_have_count(0)
    open_in_a_hurry(gm, "^Two sheets of", "What differs").tap("Close")
    open_in_a_hurry(ana, "^Two sheets of", "What differs")
    ana.open().sees_status("Cut off").sees("Fog on the weir").tap("Menu", "Join a table")
    gm.paste(ana.paste(hosting(gm).code).code)
    ana.sees_status("At the table").tap_on("Two sheets of")
    PageWalker(ana.device).double_tap(ana.named("Count both"))
    gm.tap("Close", "Close")
    for screen in (ana, gm):
        expect(screen.named(re.compile("^Two sheets of"))).to_have_count(0)
    expect(gm.named(f"Blow to {hero}: 3 of 6 LE")).to_be_visible()
    expect(ana.named("Life Energy: 3 of 6", "img").first).to_be_visible()

    open_in_a_hurry(ana, "At the table", "Leave the table")
    expect(ana.named(re.compile("^Remove"))).to_have_count(0)
    open_in_a_hurry(gm, "2 of 2 phones", "Who runs each hero")
    # The second phone's line moves up under the finger.
    removes = gm.named(re.compile("^Remove"))
    PageWalker(gm.device).double_tap(removes.first)
    expect(removes).to_have_count(1)
    hosting(gm.open())
    expect(gm.named(re.compile("^Remove"))).to_have_count(1)
