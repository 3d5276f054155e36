"""At a live table, one device holds the campaign, and each phone a replica of what it may see.

Start at `session.py`. It drives `host.py` or `phone.py`, which exchange what is in `messages.py`.
"""
