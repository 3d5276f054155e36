import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("01–96 A\n97-00 B", "1d100: 1-96 A / 97-100 B"),
        ("01 to 99 A\n00 B", "1d100: 1-99 A / 100 B"),
        ("d10\n1-9 A\n0 B", "1d10: 1-9 A / 10 B"),
        ("2 or less A\n3-11 B\n12 or more C", "2d6: 2 A / 3-11 B / 12 C"),
        ("2d6\n6- A\n7-9 B\n10+ C", "2d6: 2-6 A / 7-9 B / 10-12 C"),
        ("d20\n<5 A\n≥5 B", "1d20: 1-4 A / 5-20 B"),
        ("4dF\n−4 to −1 A\n0 B\n+1 or higher C", "4dF: -4 to -1 A / 0 B / 1-4 C"),
        ("1, 3 Odd\n2 or 4 Even", "1d4: 1 Odd / 2 Even / 3 Odd / 4 Even"),
        ("3-10 A\n11-18 B", "3d6: 3-10 A / 11-18 B"),
        ("111-366 A\n411-666 B", "d666: 111-366 A / 411-666 B"),
        ("1-33 A\n34-66 B", "1d(66): 1-33 A / 34-66 B"),
        ("d44\n11-24 A\n31-44 B", "1d4*10+1d4: 11-24 A / 31-44 B"),
        ("1-1 A\n1-2 B\n2-1 C\n2-2 D", "1d2*10+1d2: 11 A / 12 B / 21 C / 22 D"),
        ("d12 + d8 Met\n2-10 A\n11-20 B", "1d12+1d8: 2-10 A / 11-20 B"),
    ],
)
def test_ranges_are_read_as_books_write_them(reads, text, expected):
    reads(text, "", expected)


@pytest.mark.parametrize(
    ("text", "expected", "warning"),
    [
        ("d6\n1-4 A\n4-6 B", "1d6: 1-4 A / 4-6 B", "Rows 1-4 “A” and 4-6 “B” overlap at 4"),
        ("d6\n1-2 A\n3-4 B", "1d6: 1-2 A / 3-4 B", "No row covers 5-6, after row 3-4 “B”"),
        ("d66\n11-16 A\n23-66 B", "d66: 11-16 A / 23-66 B", "No row covers 21-22, before"),
        ("d6\n1-3 A\n4-8 B", "1d6: 1-3 A / 4-6 B", "Row 4-8 “B” goes past what 1d6 can roll"),
        ("d6\n1-6 A\n7+ B", "1d6: 1-6 A / 7 B", "Row 7 “B” cannot come up on 1d6 without"),
        ("1-3 A\n6-4 B", "1d6: 1-3 A / 4-6 B", "“6-4” runs backwards"),
        ("1-4 A\n5+ B", "1d6: 1-4 A / 5-6 B", "guessed as 1d6"),
        ("2-10 A\n11-20 B", "2d10: 2-10 A / 11-20 B", "guessed as 2d10"),
        ("-2 to 0 A\n1-2 B", "1d5-3: -2 to 0 A / 1-2 B", "guessed as 1d5-3"),
        ("d100\n00-49 A\n50-99 B", "1d100-1: 0-49 A / 50-99 B", "rolled with 1d100-1"),
        ("2d6\n11-36 A\n41-66 B", "d66: 11-36 A / 41-66 B", "rolled with d66"),
        ("5 A\n15 B\n20 C", "1d20: 1-5 A / 6-15 B / 16-20 C", "top of its range"),
    ],
)
def test_a_gap_an_overlap_or_a_guess_gets_a_warning(reads, text, expected, warning):
    reads(text, "", expected, [warning])


def test_one_missing_number_is_a_gap_and_not_a_table_of_upper_bounds(reads):
    reads("1. A\n2. B\n4. C", "", "1d4: 1 A / 2 B / 4 C", ["No row covers 3"])
