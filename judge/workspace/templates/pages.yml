# Publishes the site on GitHub Pages, once every entry has passed. The site is public even if this
# repository is private. It holds no source of a challenge that has yet to close.
name: pages

on:
  push:
    branches: ["**"]
  # A deadline changes no file. The first run after it reveals the sources and names the winner.
  # In a public repository, GitHub disables this workflow after 60 days with no activity. Enable it
  # again under Actions, and start it by hand.
  schedule:
    - cron: "17 0 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    # A schedule always runs on the default branch.
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          path: base
          # The history orders ties, and says which entries were in time.
          fetch-depth: 0
          persist-credentials: false

      # INSTALL
      - name: Judge everything, and build the site
        working-directory: base
        env:
          # The site tells entrants to install the judge from here too.
          JUDGE_SOURCE: ${{ vars.JUDGE_SOURCE }}
        run: |
          judge check --ci
          judge board --html ../site

      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # A job of its own, so that no entry runs beside the right to publish.
  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
