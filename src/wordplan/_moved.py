"""Modules that a release had under another name. Importing the old name still works."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Each old module, and the modules that now hold its contents.
MOVED = {
    "alphabear.rules": "alphabear.turns alphabear.scoring alphabear.spelling",
    "boggle.scores": "boggle.bulk",
    "cli.boggle_view": "views.boggle",
    "cli.picture": "views.picture views.drawing",
    "cli.plan_view": "views.plan",
    "cli.review_view": "views.review",
    "cli.svg": "views.svg",
    "clock": "support.clock",
    "errors": "support.errors",
    "estimates": "support.estimates",
    "files": "support.files",
    "game.ceiling": "alphabear.ceiling",
    "game.simulation": "game.series",
    "game.sitting": "session.sitting session.saving",
    "letters": "support.letters",
    "planner.anagrams": "planner.analysis.anagrams",
    "planner.backtrack": "planner.engines.backtrack",
    "planner.cnf": "planner.engines.sat.cnf",
    "planner.cpsat": "planner.engines.cpsat.prover",
    "planner.encoding": "planner.engines.sat.encoding",
    "planner.endgame": "planner.problem.endgame",
    "planner.explain": "planner.analysis.explain",
    "planner.goals": "planner.problem.goals",
    "planner.greedy": "planner.engines.greedy planner.proof.playout",
    "planner.ledger": "planner.proof.ledger",
    "planner.model": "planner.engines.cpsat.model",
    "planner.moves": "planner.problem.moves",
    "planner.pooled": "planner.proof.pooled",
    "planner.pricing": "planner.bounds.pricing",
    "planner.prover": "planner.proof.prover",
    "planner.pursuit": "planner.proof.pursuit",
    "planner.relaxation": "planner.bounds.relaxation",
    "planner.sat": "planner.engines.sat.prover",
    "planner.search": "planner.engines.search",
    "planner.warm_start": "planner.bounds.warm_start",
    "schema": "support.schema",
    "usages": "candidates.usages",
    "workers": "support.workers",
}


class MovedModules:
    """A finder and loader, as `sys.meta_path` takes them."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, inner = name.partition(".")
        moved = package == "wordplan" and inner in MOVED
        return ModuleSpec(name, self) if moved else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        names = MOVED[module.__name__.partition(".")[2]].split()
        homes = [import_module(f"wordplan.{name}") for name in names]
        if len(homes) == 1:  # the very same module, so that setting an attribute works too
            sys.modules[module.__name__] = homes[0]
        for home in homes:
            vars(module).update({k: v for k, v in vars(home).items() if not k.startswith("__")})
