"""rv.analyze on the panel, beside Algorithms 1 and 2 on dense NumPy arrays."""

import statistics

import numpy as np

from benchmarks.common import panel, panel_scores, timed, verdict, whole_answer


def dense(scores, alpha):
    objects, raters, attributes = scores.shape

    def similar(attribute, scale):
        values = scores[:, :, attribute]
        levels = (values - 1, (values - 1) // 2, (values >= 7).astype(int))[scale]
        roots = np.sqrt((levels[:, :, None] == np.arange(levels.max() + 1)).sum(axis=1) / raters)
        return 1 - np.sqrt(np.maximum(1 - roots @ roots.T, 0)) >= alpha - 1e-9

    def entropy(relations):
        together = np.ones((objects, objects), bool)
        for relation in relations:
            together &= relation
        sizes = together.sum(axis=1)
        return float(np.mean(sizes * np.log2(sizes)))

    by_scale = [[similar(attribute, scale) for attribute in range(attributes)] for scale in range(3)]
    entropies = [entropy(relations) for relations in by_scale]
    best = max(scale for scale in range(3) if entropies[scale] == entropies[0])
    held, core = list(range(attributes)), None
    while held:
        without = {a: entropy(by_scale[best][b] for b in held if b != a) for a in held}
        core = [a for a in held if without[a] > entropies[0]] if core is None else core
        if min(without.values()) > entropies[0]:
            break
        held.remove(min(without, key=without.get))
    return tuple(entropies), best + 1, tuple(f"a{a}" for a in held), tuple(f"a{a}" for a in core)


if __name__ == "__main__":
    scores = panel_scores(5_000)
    for alpha in (0.3, 0.45, 0.6):
        slow, expected = timed(dense, scores, alpha)
        firsts, laters = [], []
        for _ in range(5):
            fresh, used = panel(scores), panel(scores)
            whole_answer(used, 0.9)
            for times, system in ((firsts, fresh), (laters, used)):
                seconds, found = timed(whole_answer, system, alpha)
                assert found[1:] == expected[1:]
                assert np.allclose(found[0], expected[0])
                times.append(seconds)
        first, later = statistics.median(firsts), statistics.median(laters)
        print(
            f"α = {alpha}: dense {slow:.1f} s; new α {later * 1000:.0f} ms, {slow / later:.0f}x "
            f"({verdict(slow / later >= 300)}); first call {first * 1000:.0f} ms, {slow / first:.0f}x "
            f"({verdict(slow / first >= 10)}); reduct of {len(expected[2])}"
        )
