from threadpoolctl import threadpool_info, threadpool_limits

from core.threads import one_thread


def counts():
    return [library["num_threads"] for library in threadpool_info() if library["user_api"] == "blas"]


def test_fits_that_overlap_leave_the_threads_as_they_were():
    first, second = one_thread(), one_thread()
    with threadpool_limits(2):
        before = counts()
        first.__enter__()
        second.__enter__()
        assert set(counts()) <= {1}
        first.__exit__(None, None, None)
        second.__exit__(None, None, None)
        assert counts()[: len(before)] == before
