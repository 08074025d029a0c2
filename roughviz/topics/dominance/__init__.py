"""Who is better: cones, unions and rules on ordered data."""

from roughviz.topics.record import Flag, Topic

TOPIC = Topic(
    __name__,
    flags=(
        Flag("--dominance", "Say who is better, and whether an ordered decision agrees.", is_a_keyword_of_report=True),
        Flag(
            "--lower-is-better",
            "For dominance, lower is better here, and higher where it is not given.",
            "COL",
            is_repeated=True,
        ),
    ),
    answers="handouts:answers",
    sections="handouts:sections",
    prepare="handouts:prepare",
    for_the_report="scenes:for_the_report",
    questions={"dominance": "homework:TASK"},
)
