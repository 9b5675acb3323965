"""The browser side: ES modules and CSS that know no rules."""
