import random

import pytest


@pytest.fixture(autouse=True)
def _seeded_dice(request, monkeypatch):
    """Each test gets its own dice and quick starts, the same at every run."""
    rng = random.Random(request.node.nodeid)
    monkeypatch.setattr(random, "SystemRandom", lambda: rng)
    monkeypatch.setattr("sixfold.device.campaigns.choice", rng.choice)
