"""Which attributes, scales and α to use. The method is ours."""

from roughviz.topics.record import Flag, Topic

TOPIC = Topic(
    __name__,
    flags=(Flag("--recommend", "Advise on the similarity, α, attributes and scales."),),
    answers="handouts:answers",
    sections="handouts:sections",
)
