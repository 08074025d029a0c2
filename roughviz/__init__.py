"""See how rough sets work.

>>> analyze(example("phones"), alpha=0.95).answer
'Optimal scale 2. One reduct is {fluency, battery}; there are others, and the order of the columns decided.'
"""

import lazy_loader

from roughviz.explain.added import ADDED_SEARCHES
from roughviz.topics import TOPICS

ADDED_SEARCHES.update({name: f"{topic.folder}.{where}" for topic in TOPICS for name, where in topic.searches.items()})

# The public names are in __init__.pyi. Each is imported on first use, so that a short command starts quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
