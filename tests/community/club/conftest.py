from tests.community.notices.conftest import push_service  # noqa: F401
from tests.pages.conftest import browser_of  # noqa: F401
