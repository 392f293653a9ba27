"""What a scene proves about some text: that it was shown, or that it was not."""
