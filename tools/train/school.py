"""Self-play, and the three things that learn from it.

A critic that sees every hand learns what each play leads to, by TD(λ) down to the solved ending.
The player sees only what a seat may, and learns those values for all its plays. The reader learns
what plays give away.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, from_numpy, nn

from escoba.ai.networks.network import MOST_SIDES
from escoba.ai.prizes import OUTRIGHT
from escoba.engine.rules import Rules
from tools.train.models import Critic, Player, Reader
from tools.train.optimiser import Optimiser
from tools.train.simulation import CRITIC_FEATURES, OUTCOMES, PLAY_FEATURES, Simulation

DEALS = 1024
# A play's value is corrected by the next `WINDOW` plays before the critic learns it.
LAMBDA, WINDOW = 0.6, 5
# Choosing well needs only the differences in margin between plays. Their level is for the coach,
# and each side's own points are for the match.
LEVEL_WEIGHT, SIDES_WEIGHT = 0.02, 0.05
# The feature that tells of a game with declarations, and how much more is at stake in one.
DECLARING, DECLARING_STAKES = 61, 2.0
_PLACES = torch.arange(OUTCOMES)


class Turn:
    """Every legal play at every table, a row each.

    An outcome is each side's points and then its outright win. The models count sides from the
    one to play, and the simulator from the one that led the deal.
    """

    def __init__(self, simulation: Simulation) -> None:
        rows = slice(simulation.prepare())
        self.owners, self.escobas, self.features, self.replies, self.solved, solutions = (
            from_numpy(getattr(simulation, name)[rows])
            for name in ("owners", "escobas", "features", "replies", "solved", "solutions")
        )
        self.seats, self.stakes = from_numpy(simulation.seats), stakes(self.features)
        sides, step = from_numpy(simulation.sides)[:, None], _PLACES % MOST_SIDES
        turned = torch.where(step < sides, (self.seats[:, None] + step) % sides, step)
        self.order = _PLACES - step + turned
        self.solutions = solutions.gather(1, self.order[self.owners])
        shares = torch.where(step == 0, 1, (step < sides) / (1 - sides))
        self._shares = (shares * torch.where(step == _PLACES, 1, OUTRIGHT))[self.owners]

    def margins(self, outcomes: Tensor) -> Tensor:
        return (outcomes * self._shares).sum(1)

    def appeals(self, outcomes: Tensor) -> Tensor:
        """How far each play falls short of its deal's best, against the stakes."""
        margins = self.margins(outcomes) + self.escobas
        best = torch.zeros(DEALS).scatter_reduce(
            0, self.owners, margins, "amax", include_self=False
        )
        return (margins - best[self.owners]) / self.stakes

    def means(self, outcomes: Tensor, weights: Tensor) -> Tensor:
        """By deal."""
        totals = torch.zeros(DEALS, OUTCOMES).index_add(0, self.owners, weights[:, None] * outcomes)
        return totals / torch.zeros(DEALS).index_add(0, self.owners, weights)[:, None]

    def from_the_leader(self, by_deal: Tensor) -> Tensor:
        return torch.empty_like(by_deal).scatter(1, self.order, by_deal)


class School:
    def __init__(self, variants: Sequence[Rules], seed: int) -> None:
        self.simulation, self.turns = Simulation(variants, DEALS, seed), 0
        self.player, self.reader, self.critic = Player(), Reader(), Critic()
        self.models = nn.ModuleList([self.player, self.reader, self.critic])
        self._optimisers = {model: Optimiser(model) for model in self.models}
        self._errors = dict.fromkeys(self.models, 0.0)
        # The last plays of each deal, their returns so far, and how much later turns correct them.
        self._features = torch.zeros(WINDOW, DEALS, CRITIC_FEATURES)
        self._orders = torch.zeros(WINDOW, DEALS, OUTCOMES, dtype=torch.int64)
        self._returns = torch.zeros(WINDOW, DEALS, OUTCOMES)
        self._traces = torch.zeros(WINDOW, DEALS, 1)
        self._expected = torch.zeros(DEALS, OUTCOMES)

    def lesson(self, rate: float, whim: float) -> None:
        """One turn at every table."""
        self._rate, simulation, slot = rate, self.simulation, self.turns % WINDOW
        turn = Turn(simulation)
        with torch.no_grad():
            values = torch.where(turn.solved[:, None], turn.solutions, self.critic(turn.features))
        appeals = self.teach_player(turn, values)
        outcomes = values + turn.escobas[:, None] * (_PLACES == 0)
        mean = turn.means(outcomes, torch.exp(appeals / (2 * whim)))
        self._teach_critic(slot, turn.from_the_leader(mean))

        simulation.appeals[: len(appeals)] = appeals
        simulation.play(whim)
        chosen = from_numpy(simulation.chosen)
        self._features[slot], self._orders[slot] = turn.features[chosen], turn.order
        self._returns[slot] = turn.from_the_leader(values[chosen])
        self._traces[slot] = ~turn.solved[chosen, None]
        self._expected = self._returns[slot] - from_numpy(simulation.gained)
        self._teach_reader(turn.seats)
        self.turns += 1

    def teach_player(self, turn: Turn, values: Tensor, share: Tensor | int = 1) -> Tensor:
        """Learn the rows' values, each by its `share`, and return the appeal that each had."""
        guesses = self.player(turn.features[:, :PLAY_FEATURES], turn.replies)
        appeals, misses = turn.appeals(guesses.detach()), (guesses - values) / turn.stakes[:, None]
        # A play counts for more the nearer it comes to being chosen.
        weights = 0.15 + torch.exp(3 * appeals)
        apart = misses - turn.means(misses.detach(), weights)[turn.owners]
        gaps, level = (
            turn.margins(each).square() + SIDES_WEIGHT * each.square().sum(1)
            for each in (apart, misses)
        )
        self._learn(self.player, (share * weights * (gaps + LEVEL_WEIGHT * level)).mean())
        return appeals

    def report(self) -> str:
        errors = "player {:.4f}, reader {:.3f}, critic {:.4f}".format(*self._errors.values())
        return f"{self.turns} turns; errors: {errors}"

    def _teach_critic(self, slot: int, mean: Tensor) -> None:
        """`mean` is the policy's value of this turn, so the luck of its draw is left out."""
        going = ~from_numpy(self.simulation.ended)[:, None]
        self._returns += self._traces * (going * mean - self._expected)
        self._traces *= LAMBDA * going
        features, returns = self._features[slot], self._returns[slot].gather(1, self._orders[slot])
        misses = (self.critic(features) - returns) / stakes(features)[:, None]
        self._learn(self.critic, (misses.square() * (1 + 9 * (_PLACES >= MOST_SIDES))).mean())

    def _teach_reader(self, seats: Tensor) -> None:
        simulation, played = self.simulation, (torch.arange(DEALS), seats)
        logs, held, hidden = map(from_numpy, (simulation.logs, simulation.held, simulation.hidden))
        now = logs[played] + self.reader(from_numpy(simulation.clues))
        chances = now - (now + (hidden + 1e-9).log()).logsumexp(1, keepdim=True)
        self._learn(self.reader, -(held * chances).sum(1).mean())
        logs[played] = now.detach()

    def _learn(self, model: nn.Module, loss: Tensor) -> None:
        if loss.requires_grad:
            self._optimisers[model].lessen(loss, self._rate)
        self._errors[model] += (loss.item() - self._errors[model]) / 100


def stakes(features: Tensor) -> Tensor:
    """By row, how much is at stake in a play. Errors are measured against it."""
    return 1 + (DECLARING_STAKES - 1) * features[:, DECLARING]
