"""A `StoryAudit` holds a live table's story to its sheets, after every request to the host."""

from collections import Counter

from sixfold.journal.entry import Entry

IS_TRUE_OF = {
    "dead": lambda who: who.dead,
    "stable": lambda who: bool({"stable", "unconscious"} & set(map(str, vars(who).values()))),
    "dying": lambda who: who.down and not who.dead,
    "down": lambda who: who.down,
    "up": lambda who: not who.down,
}


def changes_of(entry: Entry | None):
    return entry.changes if entry else []


def changed_entries(before: dict[int, Entry], after: dict[int, Entry]):
    """Return each entry that differs, as it was and as it is. None stands for a missing one.

    An entry that was answered late has a new id, so it is known by its maker and its words.
    """
    new = [after[id] for id in sorted(after.keys() - before.keys())]
    pairs = []
    for id, old in before.items():
        now = after.get(id) or next((each for each in new if _is_same_move(old, each)), None)
        if now in new:
            new.remove(now)
        if now != old:
            pairs.append((old, now))
    pairs += [(None, each) for each in new]
    return sorted(pairs, key=lambda pair: (pair[1] or pair[0]).id)


def _is_same_move(old, new):
    is_move = bool(old.changes or new.changes)
    return is_move and (old.author_seat, old.who, old.text) == (new.author_seat, new.who, new.text)


class StoryAudit:
    """It does not check the sheets of `edited_by_hand`, which may change with nothing told."""

    def __init__(self, host, edited_by_hand=()):
        self.host, self.edited_by_hand = host, set(edited_by_hand)
        self.seen = Counter()  # This counts what has been checked, so a test can ask for enough.
        self.withdrawn = set()  # These are the texts of the entries that their authors took back.
        self._read()

    def _read(self):
        opened = self.host.opened
        self.revision = opened.save.revision
        self.entries = {entry.id: entry for entry in opened.journal.oldest()}
        campaign = opened.campaign
        self.sheets = {who.id: who for who in (*campaign.heroes, *campaign.foes)}
        self.points = {
            (id, gauge.short): gauge.track.now
            for id, who in self.sheets.items()
            for gauge in who.gauges()
        }

    def check(self, seat, cause):
        """Check what has changed. `seat` is a phone's id or "", and `cause` a kind of command."""
        if self.host.save.revision == self.revision:
            return
        entries, points = self.entries, self.points
        self._read()
        pairs = changed_entries(entries, self.entries)
        self._check_that_none_is_lost(pairs, seat, cause)
        self._check_numbers(pairs, points)
        if cause not in ("Undo", "Redo"):
            self._check_states(pairs)
        self.seen[cause, "phone" if seat else "host"] += 1

    def _check_that_none_is_lost(self, pairs, seat, cause):
        for old, new in pairs:
            # Redo puts an undone roll back into its own entry, and needs no trace of it then.
            if old is None or (old.is_undone and cause == "Redo"):
                continue
            if "played apart" in old.title:
                assert new and new.status == old.status, f"What was played apart is lost: {old}"
            if new is None:
                was_made_again = cause == "Return" and old.status == "waiting"
                is_withdrawal = cause in ("Undo", "Redo", "Cancel") or was_made_again
                assert is_withdrawal and old.author_seat == seat, f"An entry is lost: {old}"
                self.withdrawn.add(old.text)

    def _check_numbers(self, pairs, points_before):
        """Check that each track has moved by just as much as the story now says."""
        told = Counter()
        for old, new in pairs:
            for sign, entry in ((-1, old), (1, new)):
                for change in changes_of(entry):
                    if change.kind == "number":
                        told[change.id, change.what] += sign * (change.after - change.before)
        for track in points_before.keys() & self.points.keys():
            if track[0] not in self.edited_by_hand:
                moved = self.points[track] - points_before[track]
                assert moved == told[track], f"The story and the sheet disagree: {track}, {pairs}"
                self.seen["number"] += moved != 0

    def _check_states(self, pairs):
        """Check the last state that the story has just told of each character."""
        states = {}
        for old, new in pairs:
            for change in changes_of(new):
                if change.what in IS_TRUE_OF and change not in changes_of(old):
                    states[change.id] = change.what
        for id, state in states.items():
            if id in self.sheets and id not in self.edited_by_hand:
                is_true = IS_TRUE_OF[state](self.sheets[id])
                assert is_true, f"The story and the sheet disagree: {id} is not {state}, {pairs}"
                self.seen["state"] += 1
