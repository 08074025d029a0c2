"""What goes beyond the five texts. Each topic has a folder, in which a file or a subfolder has one of these names.

- `definitions`: its mathematics, to be read first.
- `algorithm`: how that is worked out.
- `result`: its public calls, and what they return.
- `words`: its sentences and steps.
- `figures`, `scenes`: its pictures, and what a page shows.
- `handouts`, `homework`: its part of the report and the command line, and its questions.

The folder's `__init__.py` holds its record, which is all that the hosts know of it.
"""

from roughviz.topics import advice, dominance, fuzzy, rules

TOPICS = [rules.TOPIC, advice.TOPIC, fuzzy.TOPIC, dominance.TOPIC]
