### Putting other messages together.

verbatim = { $text }
and = { $first } and { $second }
or = { $first } or { $second }
# Two sentences.
then = { $first } { $second }
