"""This module gathers every case, by group and by name."""

from tools.bench.limits import dice, files, games, notes, tables

GROUPS = {
    "Notes": notes.CASES,
    "Tables": tables.CASES,
    "Dice": dice.CASES,
    "Games": games.CASES,
    "Files": files.CASES,
}
CASES = {f"{group}: {case.name}": case for group, cases in GROUPS.items() for case in cases}
