"""The small computation package. It reads no file, draws no figure and knows no topic.

`model` holds what is analysed, `theory` the definitions of the five texts, and `algorithms` their searches. `engine`
makes these fast and `evidence` is ours, so a first reading can skip both.

The main paper is Wang, Wu and Xie (2023). Read its path in this order:

    Definition 1          a multiset                      model.cells:Cells
    Definitions 3-6, 10   the kinds of system             model.system:System
                          an attribute and its scales     model.attribute:Attribute
                          a subset B at scale k           model.choice:Choice
    Definitions 2, 11     Hellinger distance, and SIM     theory.similarities:Hellinger
    Section 2             the relation R                  theory.relations:similar
    Definition 7          the covering by classes [x]     theory.relations:classes
    Definition 8          Shannon entropy                 theory.measures:shannon_entropy
    Definitions 9, 12     rough entropy E                 theory.measures:rough_entropy
    Definition 13         the relation is what is kept    theory.criteria:WholeRelation
                          a consistent scale or set       theory.question:Question.passes
    Definitions 13, 14    the optimal scale               algorithms.optimal_scale:at_optimal_scale
    Algorithm 1                                           algorithms.optimal_scale:algorithm_1
    Definitions 15, 16    a reduct                        theory.reducts:is_reduct
    Algorithm 2                                           algorithms.backward:algorithm_2

By Theorems 1 to 3, keeping the relation and keeping its entropy are the same. So one function serves both definitions.
"""
