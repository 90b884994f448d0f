"""The simulator's report as a chart."""

from pathlib import Path
from typing import Any

from ..engine.errors import KasinoError
from ..engine.wording import listed
from ..matches.players import as_text, numbered

try:
    from matplotlib import rc_context
    from matplotlib.backend_bases import FigureCanvasBase
    from matplotlib.figure import Figure
except ImportError:
    raise KasinoError("--plot needs the 'plot' extra; see docs/simulation.md") from None

PANELS = {
    "win_rate": "Win rate",
    "points_per_round": "Points a round",
    "sweeps_per_round": "Sweeps a round",
}


def check_chart_file(path: Path) -> None:
    """Refuse now what would fail after a long simulation."""
    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise KasinoError(f"a chart's name ends in {listed(['.png', '.svg', '.pdf'], 'or')}")
    if not path.parent.is_dir():
        raise KasinoError(f"there is no folder {path.parent}")


def draw_chart(report: dict[str, Any], path: Path) -> None:
    rule_sets = [report, *filter(None, [report.get("versus")])]
    names = numbered([as_text(player["name"]) for player in report["players"]])
    width = 0.8 / len(rule_sets)
    with rc_context({"text.parse_math": False}):
        figure = Figure(figsize=(11, 4), layout="constrained")
        figure.suptitle(f"{report['matches']} matches, with 95% intervals")
        for axes, (key, title) in zip(figure.subplots(1, len(PANELS)), PANELS.items(), strict=True):
            bars = []
            for index, each in enumerate(rule_sets):
                places = [n - 0.4 + width * (index + 0.5) for n in range(len(names))]
                values = [player[key] for player in each["players"]]
                errors = list(
                    zip(*(_errors(player, key) for player in each["players"]), strict=True)
                )
                bars.append(axes.bar(places, values, width, yerr=errors, capsize=4))
            axes.set_xticks(range(len(names)), names)
            axes.set_title(title)
        labels = [as_text(each["rules"]) for each in rule_sets]
        figure.legend(bars, labels, loc="outside lower center", ncols=2)
        try:
            figure.savefig(path, dpi=120)
        except OSError as error:
            raise KasinoError(f"cannot write {path}: {error.strerror}") from None


def _errors(player: dict[str, Any], key: str) -> tuple[float, float]:
    value = player[key]
    low, high = player[f"{key}_interval"] or (value, value)
    return max(value - low, 0), max(high - value, 0)
