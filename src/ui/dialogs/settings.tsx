import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { idsOf } from '../../core/options.ts';
import { streak } from '../../game/daily.ts';
import { levels } from '../../game/levels.ts';
import { formatTime } from '../../game/time.ts';
import { languages } from '../../messages/languages.ts';
import { grouped } from '../../messages/numbers.ts';
import type { Words } from '../../messages/words.ts';
import { languageOf } from '../../store/language.ts';
import { changeSettings, chooseLanguage, today } from '../../store/profile.ts';
import type { Totals } from '../../store/state.ts';
import { countRecords, exportSave, importSave } from '../../store/storage/transfer.ts';
import { Button, FileButton } from '../kit/button.tsx';
import { Facts } from '../kit/card.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Toggle } from '../kit/fields.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

const LANGUAGES = idsOf(languages).map((id) => ({ id, title: languages[id].name }));

export function SettingsDialog(): VNode {
  const t = useWords();
  const app = useApp();
  const { settings, dailies } = useStore((state) => state.profile);
  const totals = useStore(({ dialog }) =>
    dialog?.kind === 'settings' ? dialog.totals : undefined,
  );
  const language = useStore(languageOf);
  const { theme, sound } = settings;
  useEffect(() => void countRecords(app), []);
  return (
    <Dialog title={t.settings.title}>
      <Choices
        label={t.settings.language}
        choices={LANGUAGES}
        chosen={language}
        onChoose={(id) => chooseLanguage(app, id)}
      />
      <Choices
        label={t.settings.theme}
        choices={choicesOf(t.themes)}
        chosen={theme}
        onChoose={(theme) => changeSettings(app, { theme })}
      />
      <Toggle
        label={t.settings.sounds}
        on={sound}
        onChange={(sound) => changeSettings(app, { sound })}
      />
      <section>
        <h3>{t.settings.records}</h3>
        <Facts facts={recordsOf(t, totals, streak(dailies, today(app)))} />
      </section>
      <p class="muted small">{t.settings.exportHelp}</p>
      <div class="button-row">
        <Button label={t.settings.export} onClick={() => exportSave(app)} />
        <FileButton
          label={t.settings.import}
          accept=".json,application/json"
          onFile={(chosen) => importSave(app, chosen)}
        />
      </div>
      <a class="licences muted small" href="licenses.txt" target="_blank">
        {t.settings.licences}
      </a>
    </Dialog>
  );
}

function recordsOf(t: Words, totals: Totals | undefined, days: number): [string, string][] {
  const bests = idsOf(levels).map((id): [string, string] => {
    const time = totals?.bestTimes[id];
    return [
      t.settings.bestOn(t.levels[id]),
      time === undefined ? t.settings.none : formatTime(time),
    ];
  });
  const facts: [string, string][] = [
    [t.settings.solved, grouped(totals?.solved ?? 0)],
    [t.settings.streak, t.units.days(days)],
    ...bests,
  ];
  return totals ? facts : facts.map(([name]) => [name, '…']);
}
