import type { VNode } from 'preact';
import { counted } from '../../core/errors.ts';
import { idsOf } from '../../core/options.ts';
import { writeSave, type Save } from '../../formats/save/save.ts';
import { localDate } from '../../game/calendar.ts';
import { streak } from '../../game/daily.ts';
import { levels } from '../../game/levels.ts';
import { formatTime } from '../../game/time.ts';
import { changeSettings, importSave } from '../../store/settings.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Facts } from '../kit/card.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { download } from '../kit/download.ts';
import { Toggle } from '../kit/fields.tsx';
import { useStore } from '../use-store.ts';

const THEMES = choicesOf({
  system: { title: 'System' },
  light: { title: 'Light' },
  dark: { title: 'Dark' },
  contrast: { title: 'High contrast' },
  terminal: { title: 'Terminal' },
});

export function SettingsDialog(): VNode {
  const save = useStore((state) => state.save);
  const { theme, fog, sound } = save.settings;
  const exportSave = (): void =>
    download('clew-save.json', new Blob([writeSave(save)], { type: 'application/json' }));
  return (
    <Dialog title="Settings">
      <Choices
        label="Theme"
        choices={THEMES}
        chosen={theme}
        onChoose={(theme) => changeSettings({ theme })}
      />
      <div>
        <Toggle
          label="Fog: see only what is in sight"
          on={fog}
          onChange={(fog) => changeSettings({ fog })}
        />
        <Toggle label="Sounds" on={sound} onChange={(sound) => changeSettings({ sound })} />
      </div>
      <section>
        <h3>Records</h3>
        <Facts facts={recordsOf(save)} />
      </section>
      <div class="button-row">
        <Button label="Export records" onClick={exportSave} />
        <FileButton label="Import records" accept=".json,application/json" onFile={importSave} />
      </div>
    </Dialog>
  );
}

function recordsOf({ results, dailies }: Save): [string, string][] {
  const bests = idsOf(levels).map((id): [string, string] => {
    const times = [...results.values()].filter(({ level }) => level === id).map(({ time }) => time);
    return [
      `Best on ${levels[id].title}`,
      times.length > 0 ? formatTime(Math.min(...times)) : 'none yet',
    ];
  });
  return [
    ['Mazes solved', String(results.size)],
    ['Daily streak', counted(streak(dailies, localDate(Date.now())), 'day')],
    ...bests,
  ];
}
