"""Fuzzy-rough sets, which need no α."""

from roughviz.topics.record import Flag, Topic

TOPIC = Topic(
    __name__,
    flags=(
        Flag("--fuzzy", "Give the fuzzy dependency and a fuzzy reduct, which need no α.", is_a_keyword_of_report=True),
    ),
    answers="handouts:answers",
    sections="handouts:sections",
    prepare="handouts:prepare",
    for_the_report="scenes:for_the_report",
    step_scene="scenes:of_a_step",
    searches={"fuzzy-rough": "words:SEARCH"},
    questions={"fuzzy": "homework:TASK"},
)
