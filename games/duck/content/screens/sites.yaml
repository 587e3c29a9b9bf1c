social_sites:
  bluesky: {name: Bluesky, url: "https://bsky.app/intent/compose?text="}
  x: {name: X, url: "https://x.com/intent/post?text="}
