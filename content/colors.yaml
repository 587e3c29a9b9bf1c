colors:
  gold: "#ffd24a"
  silver: "#cfd9ea"
  bronze: "#e8975a"
  medal_text: "#1d1405"
  toast: "#221a3af0"
  toast_text: "#ffffff"
  toast_accent: "#ffd24a"
