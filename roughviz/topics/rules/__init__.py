"""Rules and their predictions, and value reducts."""

from roughviz.topics.record import Flag, Topic

TOPIC = Topic(
    __name__,
    flags=(
        Flag("--rules", "List the certain rules that LEM2 gives."),
        Flag("--value-reducts", "List each object's value reducts within the reduct."),
        Flag("--predict", "Decide on new objects, by likely rules unless others are listed.", "FILE"),
        Flag("--likely", "List likely rules, which are made to predict.", is_a_keyword_of_report=True),
        Flag("--possible", "Use LEM2's possible rules.", is_a_keyword_of_report=True),
        Flag("--cuts/--no-cuts", "Whether rules may cut numbers anywhere.", is_a_keyword_of_report=True),
    ),
    answers="handouts:answers",
    sections="handouts:sections",
    prepare="handouts:prepare",
    for_the_report="scenes:for_the_report",
    step_scene="scenes:of_a_step",
    questions={"value-reducts": "homework:TASK"},
)
