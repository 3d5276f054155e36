"""These pages list, roll, import and edit random tables and favourite rolls."""
