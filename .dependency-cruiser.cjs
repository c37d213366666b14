// Imports run one way. docs/architecture.md has the picture.
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('client-never-imports-server', { path: '^client/' }, { path: '^server/' }),
    forbid('server-never-imports-client', { path: '^server/' }, { path: '^client/' }),
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(client|server)/' }),
    forbid('shared-needs-no-node', { path: '^shared/' }, { dependencyTypes: ['core'] }),
    forbid(
      'shared-needs-no-browser',
      { path: '^shared/' },
      { path: 'node_modules/(three|react|@react-three|colyseus)' },
    ),
    forbid('the-engine-knows-nothing-else', { path: '^shared/engine/' }, { path: '^shared/(?!engine/)' }),
    forbid('common-code-knows-no-game', { path: '^shared/(match|cards|lists)/' }, { path: '^shared/games/[^/]+/' }),
    forbid(
      'no-game-imports-another',
      { path: '^(?:shared|client)/games/([^/]+)/' },
      { path: '^(shared|client)/games/[^/]+/', pathNot: '^(shared|client)/games/$1/' },
    ),
    forbid('the-product-needs-no-tests', { path: '^(client|server|shared)/' }, { path: '^(test|bench|scripts)/' }),
    forbid(
      'the-server-needs-no-dev-package',
      { path: '^(server|shared)/' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only', 'npm'], pathNot: 'node_modules/@types/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
