import time

import numpy as np
import pandas as pd

import roughviz as rv

LADDER = (rv.Raw(), rv.Cuts([3, 5, 7, 9]), rv.Cuts([7]))


def hidden_scores(objects, attributes=20, raters=5, seed=0):
    """Object × rater × attribute, driven by three hidden factors plus noise."""
    random = np.random.default_rng(seed)
    loadings = random.normal(size=(3, attributes))
    truth = random.normal(size=(objects, 3)) @ (loadings / np.linalg.norm(loadings, axis=0))
    return 5.5 + 2 * truth[:, None] + random.normal(size=(objects, raters, attributes))


def panel_scores(objects):
    return np.clip(np.rint(hidden_scores(objects)), 1, 10).astype(int)


def ratings_frame(scores):
    objects, raters, attributes = scores.shape
    frame = pd.DataFrame(scores.reshape(-1, attributes), columns=[f"a{n}" for n in range(attributes)])
    return frame.assign(id=np.repeat(np.arange(objects), raters))


def panel(scores):
    """Scales of 10, 5 and 2 levels."""
    system = rv.load(ratings_frame(scores), id="id", quiet=True)
    return system.with_scales(dict.fromkeys(system.names, LADDER))


def whole_answer(system, alpha):
    result = rv.analyze(system, alpha)
    return result.entropy, result.optimal_scale, result.reduct, result.core


def timed(work, *arguments):
    start = time.perf_counter()
    value = work(*arguments)
    return time.perf_counter() - start, value


def verdict(reached):
    return "reached" if reached else "MISSED"
