import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted, grouped } from '../../core/errors.ts';
import { idsOf } from '../../core/options.ts';
import { streak } from '../../game/daily.ts';
import { levels } from '../../game/levels.ts';
import { formatTime } from '../../game/time.ts';
import { changeSettings, today } from '../../store/profile.ts';
import type { Totals } from '../../store/state.ts';
import { countRecords, exportSave, importSave } from '../../store/storage/transfer.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Facts } from '../kit/card.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Toggle } from '../kit/fields.tsx';
import { useApp, useStore } from '../use-store.ts';

const THEMES = choicesOf({
  system: { title: 'System' },
  light: { title: 'Light' },
  dark: { title: 'Dark' },
  contrast: { title: 'High contrast' },
  terminal: { title: 'Terminal' },
});

export function SettingsDialog(): VNode {
  const app = useApp();
  const { settings, dailies } = useStore((state) => state.profile);
  const totals = useStore(({ dialog }) =>
    dialog?.kind === 'settings' ? dialog.totals : undefined,
  );
  const { theme, fog, sound } = settings;
  useEffect(() => void countRecords(app), []);
  return (
    <Dialog title="Settings">
      <Choices
        label="Theme"
        choices={THEMES}
        chosen={theme}
        onChoose={(theme) => changeSettings(app, { theme })}
      />
      <div>
        <Toggle
          label="Fog: see only what is in sight"
          on={fog}
          onChange={(fog) => changeSettings(app, { fog })}
        />
        {fog && (
          <p class="muted small">Learn and Make show the whole maze, which counts as help.</p>
        )}
        <Toggle label="Sounds" on={sound} onChange={(sound) => changeSettings(app, { sound })} />
      </div>
      <section>
        <h3>Records</h3>
        <Facts facts={recordsOf(totals, streak(dailies, today(app)))} />
      </section>
      <p class="muted small">Export takes your records, runs, settings and own mazes along.</p>
      <div class="button-row">
        <Button label="Export records" onClick={() => exportSave(app)} />
        <FileButton
          label="Import records"
          accept=".json,application/json"
          onFile={(chosen) => importSave(app, chosen)}
        />
      </div>
      <a class="licences muted small" href="licenses.txt" target="_blank">
        Licences
      </a>
    </Dialog>
  );
}

function recordsOf(totals: Totals | undefined, days: number): [string, string][] {
  const bests = idsOf(levels).map((id): [string, string] => {
    const time = totals?.bestTimes[id];
    return [`Best on ${levels[id].title}`, time === undefined ? 'none yet' : formatTime(time)];
  });
  const facts: [string, string][] = [
    ['Mazes solved', grouped(totals?.solved ?? 0)],
    ['Daily streak', counted(days, 'day')],
    ...bests,
  ];
  return totals ? facts : facts.map(([name]) => [name, '…']);
}
