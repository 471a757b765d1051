"""Learns to play Rome in a small world by the cross-entropy method, and tries that against Rome's own ruler.

The policy is linear: from what it sees to each lever. Its test is on seeds that it never trained on.
"""

import argparse
import sys
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import clashlab.gym  # noqa: F401 (it registers the environment)

Array = NDArray[np.float64]
Env = gymnasium.Env[Any, Any]

TURNS = 100
SEEN = {"world.turn": TURNS, "at_war": 1}  # each with its usual size
CANDIDATES, ELITE, SEEDS_EACH = 24, 6, 3
FIRST_UNSEEN_SEED = 1_000_000


def act(policy: Array, seen: Array) -> Array:
    features = np.append(seen / list(SEEN.values()) - 0.5, 1)
    return np.asarray(1 / (1 + np.exp(-policy @ features)))  # every lever of clash runs from 0 to 1


def play(env: Env, policy: Array | None, seed: int) -> float:
    """The last score. With no policy, the ruler decides."""
    seen, info = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        seen, _, terminated, truncated, info = env.step(None if policy is None else act(policy, seen))
    return float(info["score"])


def learn(env: Env, generations: int, chance: np.random.Generator) -> Array:
    shape = (len(env.action_space.sample()), len(SEEN) + 1)
    mean, spread = np.zeros(shape), np.full(shape, 1.5)
    for generation in range(generations):
        candidates = chance.normal(mean, spread, (CANDIDATES, *shape))
        # All play the same maps, as a map matters more than a policy.
        seeds = chance.integers(FIRST_UNSEEN_SEED, size=SEEDS_EACH).tolist()
        scores = np.array([[play(env, candidate, seed) for seed in seeds] for candidate in candidates])
        elite = candidates[np.argsort(np.log1p(scores).mean(axis=1))[-ELITE:]]
        mean, spread = elite.mean(axis=0), 0.5 * spread + 0.5 * elite.std(axis=0)
        print(f"generation {generation + 1}: a mean score of {scores.mean():.0f}", flush=True)
    return mean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=15)
    parser.add_argument("--trials", type=int, default=100, help="unseen seeds to test on")
    parser.add_argument("--seed", type=int, default=1, help="of the search")
    wanted = parser.parse_args()
    world = {"world.width": 40, "world.height": 25}
    env = gymnasium.make("clashlab/Civ-v0", scenario="clash", civ="Rome", turns=TURNS, set=world, fields=list(SEEN))
    policy = learn(env, wanted.generations, np.random.default_rng(wanted.seed))

    unseen = range(FIRST_UNSEEN_SEED, FIRST_UNSEEN_SEED + wanted.trials)
    ours, rulers = (np.array([play(env, player, seed) for seed in unseen]) for player in (policy, None))
    gains = ours - rulers
    doubt = 2 * gains.std(ddof=1) / np.sqrt(len(gains))
    print(f"On {len(gains)} unseen seeds the policy scores {ours.mean():.0f} and the ruler {rulers.mean():.0f}:")
    print(f"a gain of {gains.mean():.0f} ± {doubt:.0f}, and ahead on {np.sum(gains > 0)} of them.")
    sys.exit(0 if gains.mean() > doubt else 1)


if __name__ == "__main__":
    main()
