"""All that needs Playwright."""
