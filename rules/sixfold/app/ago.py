"""How long ago something was, as a person would say it."""

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def believable(time: int, now: int) -> int:
    """Return a time that came from another device, whose clock may be ahead by up to a day."""
    return max(time, 0) if time <= now + DAY else now


def ago(then: int, now: int, zone: int) -> str:
    """Times are in milliseconds since 1970, and the zone in minutes ahead of UTC."""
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
    for unit, length, least in (("year", 365, 365), ("month", 30, 60), ("week", 7, 14)):
        if days >= least:
            return _counted(days // length, unit)
    return _counted(days, "day")


def _counted(count: int, unit: str) -> str:
    if count == 1:
        return f"{'an' if unit == 'hour' else 'a'} {unit} ago"
    return f"{_NUMBERS[count - 2] if count <= 10 else count} {unit}s ago"
