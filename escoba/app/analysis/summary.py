"""What a review finds in a whole match, and in one deal."""

from heapq import nlargest
from itertools import accumulate, pairwise
from math import ceil

from escoba.app.analysis.frame import frame
from escoba.app.analysis.grading import progress
from escoba.app.analysis.reviewed import Place, Reviewed
from escoba.app.analysis.wording import described, figure, percent, verdict
from escoba.app.core.chart import chart
from escoba.app.core.context import Context
from escoba.app.core.elements import Child, Node, el
from escoba.app.core.translator import Translator
from escoba.app.core.widgets import button, data_table, scrolling
from escoba.app.table.cards import spread
from escoba.app.table.comparison import as_score
from escoba.app.table.names import seat_name
from escoba.coach.grades import Grade
from escoba.coach.review import Review, Skill
from escoba.storage.players import people

TURNING_POINTS, MOST_FLAGGED = 3, 8
# The least that counts as a turning point: in the chance of a match, and in the points of a deal.
LEAST_SWING, LEAST_POINTS = 0.05, 0.75

GradeAt = tuple[Place, Grade]


def summary_view(context: Context, reviewed: Reviewed) -> Node:
    say, reviews = context.say, list(map(reviewed.review, range(len(reviewed.boards))))
    waiting, done = len(reviewed.ungraded()), len(reviewed.grades)
    own = [(at, one) for at, one in sorted(reviewed.grades.items()) if one.seat == reviewed.seat]
    name = seat_name(reviewed.players, reviewed.seat)
    course = [
        el("h2", say("review.expected" if reviewed.one_deal else "review.chances", name=name)),
        _deal_chart(say, reviewed, 0) if reviewed.one_deal else _match_chart(say, reviewed, own),
    ]
    body = [
        progress(say, done / (done + waiting)) if waiting else None,
        course,
        _turning_points(say, reviewed, own),
        el("h2", say("review.flagged")),
        _flagged(say, reviewed) or (None if waiting else el("p", say("review.none_flagged"))),
        el("h2", say("review.skill")),
        _skills(say, reviewed, reviews),
        el("p.aside", say("review.method")),
        el("h2", say("review.deals")),
        el("div.row", (_deal_button(say, reviewed, *each) for each in enumerate(reviews))),
    ]
    title = say("review.heading")
    paper = scrolling("div.findings", title, body, key="summary")
    step = button("next", say("review.step"), primary=True)
    shares = bool(reviewed.text) if context.browser.home else None  # a single file has no links
    return frame(say, "summary", title, paper, step, shares=shares)


def deal_panel(say: Translator, reviewed: Reviewed, standing: Child) -> Child:
    deal, index = reviewed.place
    rows = [
        el(
            "li",
            el("bdi", say.text(seat_name(reviewed.players, seat))),
            el("div", (spread(say, hand) for hand in hands)),
        )
        for seat, hands in enumerate(reviewed.hands_dealt(deal))
    ]
    return [
        el("h2", say("review.expected", name=seat_name(reviewed.players, reviewed.seat))),
        _deal_chart(say, reviewed, deal, cursor=index + 0.5),
        standing,
        el("details.hands", el("summary", say("review.all_hands")), el("ul", rows))
        if rows
        else None,
    ]


def _match_chart(say: Translator, reviewed: Reviewed, own: list[GradeAt]) -> Node:
    starts = [0, *accumulate(board.rules.shape.plays for board in reviewed.boards)]
    points = [(starts[deal] + index + 1, grade.chance) for (deal, index), grade in own]
    dots = [point for point, (_, grade) in zip(points, own, strict=True) if grade.label]
    first, last = (percent(say, points[at][1] if points else 0.5) for at in (0, -1))
    return chart(
        say("review.match_chart", first=first, last=last),
        starts[-1],
        {0.5: percent(say, 1), -0.5: percent(say, 0)},  # so that an even chance is the dashed line
        [(across, chance - 0.5) for across, chance in points],
        dots=[(across, chance - 0.5) for across, chance in dots],
    )


def _deal_chart(
    say: Translator, reviewed: Reviewed, deal: int, cursor: float | None = None
) -> Node:
    review, seat = reviewed.review(deal), reviewed.seat
    points = review.curve(seat)
    reach = max(ceil(max((abs(margin) for _, margin in points), default=0)), 2)
    first, last = (_margin(say, points[at][1] if points else 0) for at in (0, -1))
    return chart(
        say("review.chart", first=first, last=last),
        review.board.rules.shape.plays,
        {reach: f"+{reach}", -reach: f"−{reach}"},
        points,
        dots=[
            (one.index + 1, one.expected) for one in review.grades if one.seat == seat and one.label
        ],
        cursor=cursor,
    )


def _turning_points(say: Translator, reviewed: Reviewed, own: list[GradeAt]) -> Child:
    """The largest swings from one of the person's plays to the next, whoever brought them about."""

    def worth(grade: Grade) -> float:
        return grade.expected if reviewed.one_deal else grade.chance

    def swing(pair: tuple[GradeAt, GradeAt]) -> float:
        return abs(worth(pair[1][1]) - worth(pair[0][1]))

    def row(before: GradeAt, after: GradeAt) -> Node:
        (deal, index), word = before[0], _margin if reviewed.one_deal else percent
        was, now = worth(before[1]), worth(after[1])
        where = say("review.between", deal=deal + 1, first=index + 2, last=after[0][1] + 1)
        change = figure(f"{word(say, was)} → {word(say, now)}")
        shown = el("b.grade", change, data_verdict="best" if now > was else "mistake")
        return button("go-to", shown, where, value=f"{deal}/{index + 1}")

    seats, least = len(reviewed.players), LEAST_POINTS if reviewed.one_deal else LEAST_SWING
    pairs = ((a, b) for a, b in pairwise(own) if b[0] == (a[0][0], a[0][1] + seats))
    largest = nlargest(TURNING_POINTS, (pair for pair in pairs if swing(pair) >= least), key=swing)
    rows = [row(*pair) for pair in sorted(largest, key=lambda pair: pair[0][0])]
    return [el("h2", say("review.turning")), el("div.stack.flagged", rows)] if rows else None


def _flagged(say: Translator, reviewed: Reviewed) -> Node | None:
    """The people's costliest plays, the worst first."""
    seats = people(reviewed.players) or [reviewed.seat]
    labelled = (each for each in reviewed.grades.items() if each[1].label and each[1].seat in seats)

    def row(place: Place, grade: Grade) -> Node:
        deal, index = place
        play = described(grade.play, reviewed.boards[deal])
        made = say("review.made", name=seat_name(reviewed.players, grade.seat), play=play)
        text = el("span", el("small", say("review.title", deal=deal + 1, play=index + 1)), made)
        return button("go-to", verdict(say, grade), text, value=f"{deal}/{index}")

    rows = [row(*each) for each in nlargest(MOST_FLAGGED, labelled, key=lambda each: each[1].cost)]
    return el("div.stack.flagged", rows, key="flagged") if rows else None


def _skills(say: Translator, reviewed: Reviewed, reviews: list[Review]) -> Node:
    def row(seat: int) -> list[Child]:
        skill = sum((review.skill(seat) for review in reviews), Skill())
        label = skill.label(reviews[0].board.rules)
        lucks = [review.luck(seat) for review in reviews if review.board.finished]
        is_known = lucks and None not in lucks
        return [
            el("bdi", say.text(seat_name(reviewed.players, seat))),
            say(f"grade.skill.{label}") if label else "–",
            say.decimal(skill.per_decision) if label else "–",
            figure(_margin(say, sum(filter(None, lucks)))) if is_known else "–",
        ]

    heads = [None, say("review.skill"), say("review.given_up"), say("review.luck")]
    return data_table(heads, map(row, range(len(reviewed.players))))


def _deal_button(say: Translator, reviewed: Reviewed, deal: int, review: Review) -> Node:
    score, side = review.board.final_score, review.board.rules.side_of(reviewed.seat)
    points = figure(as_score(score.points, side)) if score else None
    return button("go-to", say("result.deal", deal=deal + 1), points, value=f"{deal}/0")


def _margin(say: Translator, points: float) -> str:
    return say.decimal(points, 1, signed=True)
