"""What each pruning idea gains: a copy of the library is built without it, and run on the work that it is for."""

import pathlib
import shutil
import sys
import tempfile

import fresh
from measure import HERE, ROOT, build, corpus, table, through_api

# idea, work, header, text in it, what takes its place
IDEAS = [
    ("ranked bounds", "sums", "plan/sum_plan.hpp", "same.weight += weight;", "same = {0, weight, 0};"),
    ("centring", "sums", "plan/sum_plan.hpp", "? find_centre(ascending) :", "? 0 :"),
    ("tail residues", "sums", "search/tail_table.hpp", "price(128)", "unlimited_steps"),
    ("batches", "sums", "search/frontier.hpp", "largest_batch = 48", "largest_batch = 1"),
    ("folding", "systems", "plan/equation.hpp", "return fold(", "return false && fold("),
    ("product ranges on packed words", "products", "plan/product_equation.hpp", "count > 2;", "count > 99;"),
    ("product residues", "products", "plan/product_order.hpp", "while (count < max_columns &&", "while (false &&"),
    ("divisors", "products", "plan/product_order.hpp", "chance *= chance_to_divide[word]", "continue"),
    ("tail order", "products", "plan/product_order.hpp", "if (count < 3) return;", "return;"),
    ("narrowing", "drawings", "search/network_search.hpp", "!narrow_ranges(net, store, relation)", "false"),
    ("votes", "mixtures", "search/branching.hpp", "votes[variable] / ", "1.0 / "),
    ("low columns", "endings", "search/network_search.hpp", "relation.columns != 0 &&", "false &&"),
    ("retiring", "inequalities", "search/network_search.hpp", "always_holds(relation, root))", "false)"),
]


def _work(bench):
    def written(*texts, base=10):
        return [corpus.Puzzle(text, text, "", None, options=["--base", str(base)]) for text in texts]

    return {
        "sums": corpus.lines(bench.corpus, "sums.txt") if bench.corpus else fresh.sums(bench.seed),
        "products": (corpus.lines(bench.corpus, "products.txt") if bench.corpus else fresh.products(bench.seed))[::3],
        "drawings": [each for each in corpus.drawn(bench.corpus) if not each.options] if bench.corpus else [],
        "mixtures": fresh.mixtures(bench.seed),
        "systems": written("ABCD - EFGH = IJKL; IJKL + MNOP = QQQQQ", base=17),
        "endings": written("ATOM^2 = ????ATOM", "??????^2 = ??????987321", "?????^3 % 100000 = 54321"),
        "inequalities": written("ONE < TWO < THREE < TWO * TWO", "AB < CD < EF < GH < IJ"),
    }


def ideas(bench):
    work = _work(bench)

    def row(idea, name, header, old, new):
        with tempfile.TemporaryDirectory() as folder:
            include = shutil.copytree(ROOT / "include", pathlib.Path(folder, "include"))
            path = include / "alphametic" / header
            if old not in path.read_text():
                sys.exit(f"{header} no longer holds {old!r}, which switches off {idea}")
            path.write_text(path.read_text().replace(old, new))
            without = through_api(build(HERE / "api.cpp", folder, include), work[name])
        with_it = through_api(bench.api, work[name])
        more = "over " if any(count < 0 for count, _, _ in without) else ""
        nodes, seconds = (sum(each[i] for each in without) / sum(each[i] for each in with_it) for i in [1, 2])
        return idea, name, f"{more}{nodes:,.1f}x", f"{more}{seconds:,.1f}x"

    rows = (row(*each) for each in IDEAS if work[each[1]])
    table("The cost of leaving out each idea", ["idea", "work", "nodes", "run time"], rows)
