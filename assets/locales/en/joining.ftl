### Putting other messages together.

verbatim = { $text }
and = { $first } and { $second }
# Two sentences.
then = { $first } { $second }
