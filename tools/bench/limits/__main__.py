"""Print this part of the benchmark alone. It needs no built site and no browser."""

from tools.bench.figures import markdown_table
from tools.bench.limits.figures import measure

print(markdown_table([*measure()]))
