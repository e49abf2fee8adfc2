# Copy this file to .github/workflows/ to publish Blockstage on GitHub Pages.
name: Publish Blockstage

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      # Add --mode no-solutions to leave the solutions out.
      - run: npx vite build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/app
      - id: deploy
        uses: actions/deploy-pages@v4
