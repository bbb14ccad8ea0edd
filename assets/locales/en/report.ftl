### The report, and the figures that are saved.
