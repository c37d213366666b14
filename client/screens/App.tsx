import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { Toaster } from '../ui/Toaster';
import { CreditsScreen } from './credits/CreditsScreen';
import { HomeScreen } from './home/HomeScreen';
import { LobbyScreen } from './lobby/LobbyScreen';
import { ErrorBoundary } from './page/ErrorBoundary';
import { LoadingPage, TroublePage } from './page/states';

// These bring in the rules, colyseus.js and three.js, which the home page does without.
const MatchScreen = lazy(async () => ({ default: (await import('./match/MatchScreen')).MatchScreen }));
const ReplayScreen = lazy(async () => ({ default: (await import('./replay/ReplayScreen')).ReplayScreen }));
const BuilderScreen = lazy(async () => ({ default: (await import('../builder/BuilderScreen')).BuilderScreen }));
const RulesScreen = lazy(async () => ({ default: (await import('./rules/RulesScreen')).RulesScreen }));

export function App(): ReactElement {
  const [location] = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
  }, [location]);
  return (
    <>
      <ErrorBoundary key={location}>
        <Suspense fallback={<LoadingPage label="Opening the hall" />}>
          <Switch>
            <Route path="/" component={HomeScreen} />
            <Route path="/lobby" component={LobbyScreen} />
            <Route path="/credits" component={CreditsScreen} />
            <Route path="/match/:id">{({ id }) => <MatchScreen id={id} />}</Route>
            <Route path="/replay/:id?">{({ id }) => <ReplayScreen id={id} />}</Route>
            <Route path="/build/:game?/:list?">
              {({ game, list }) => <BuilderScreen gameId={game} listId={list} />}
            </Route>
            <Route path="/rules/:game?">{({ game }) => <RulesScreen gameId={game} />}</Route>
            <Route>
              <TroublePage title="No such page">
                The link may be incomplete. Check that all of it was copied.
              </TroublePage>
            </Route>
          </Switch>
        </Suspense>
      </ErrorBoundary>
      <Toaster />
    </>
  );
}
