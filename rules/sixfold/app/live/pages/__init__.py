"""The pages of a live table. Its protocol is in `app/table`."""
