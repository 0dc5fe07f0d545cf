"""Ends the run with one plain line of counts, which .ci/run reads."""


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and not hasattr(config, "workerinput"):
        count = lambda *kinds: sum(len(reporter.stats.get(kind, [])) for kind in kinds)  # noqa: E731
        skipped = f", {count('skipped')} skipped" if count("skipped") else ""
        print(f"{count('passed')} passed, {count('failed', 'error')} failed{skipped}")
