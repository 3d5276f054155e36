"""This module says how long ago something was, as a person would."""

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def believable(time: int, now: int) -> int:
    """Return a time that came from another device, whose clock may be ahead by up to a day."""
    return max(time, 0) if time <= now + DAY else now


def ago(then: int, now: int, zone: int) -> str:
    """Return words such as "two hours ago".

    Times are in milliseconds since 1970, and the zone is in minutes ahead of UTC.
    """
    passed = now - then
    days = (now + zone * MINUTE) // DAY - (then + zone * MINUTE) // DAY
    if passed < 2 * MINUTE:
        return "just now"
    if passed < HOUR:
        return _counted(passed // MINUTE, "minute")
    if days == 0 or passed < 6 * HOUR:
        return _counted(passed // HOUR, "hour")
    if days == 1:
        return "yesterday"
    if days < 14:
        return _counted(days, "day")
    if days < 60:
        return _counted(days // 7, "week")
    if days < 365:
        return _counted(days // 30, "month")
    return _counted(days // 365, "year")


def _counted(count: int, unit: str) -> str:
    if count == 1:
        article = "an" if unit == "hour" else "a"
        return f"{article} {unit} ago"
    number = _NUMBERS[count - 2] if count <= 10 else count
    return f"{number} {unit}s ago"
