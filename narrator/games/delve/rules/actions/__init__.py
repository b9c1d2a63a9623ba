"""Each action's command, rule and events, by topic. A new one here needs no registering."""
