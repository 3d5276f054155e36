"""Print this part of the benchmark alone. It needs no built site and no browser."""

from tools.bench.figures import table
from tools.bench.limits.figures import measure

print(table([*measure()]))
