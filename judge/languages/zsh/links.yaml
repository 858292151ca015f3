tio: [zsh]
ato: [zsh]
