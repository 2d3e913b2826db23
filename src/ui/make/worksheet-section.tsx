import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import type { LevelId } from '../../game/levels.ts';
import { optionsFor } from '../../print/options.ts';
import { Fold } from '../kit/card.tsx';
import { Choices, choicesOf, Select } from '../kit/choices.tsx';
import { Slider, Toggle } from '../kit/fields.tsx';
import { useWords } from '../use-store.ts';
import { MixFold } from './worksheet-mix.tsx';
import { useWorksheet } from './worksheet-hooks.ts';

export function WorksheetSection({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const [worksheet, change] = useWorksheet();
  const { book = false } = worksheet;
  const series = book || maze.recipe !== undefined;
  return (
    <>
      <div class="card stack">
        <Choices
          label={t.printDesk.kind}
          segmented
          choices={choicesOf(t.printDesk.kinds)}
          chosen={book ? 'book' : 'sheets'}
          onChoose={(kind) => change({ book: kind === 'book' })}
        />
        <LiveField
          name="title"
          label={t.printDesk.title}
          placeholder={t.worksheet.title(series ? 2 : 1)}
        />
        {series && (
          <CountAndLevel least={maze.recipe && !(book && worksheet.added?.length) ? 1 : 0} />
        )}
        {!maze.recipe && (
          <p class="muted small">{book ? t.printDesk.ownLast : t.printDesk.alone}</p>
        )}
        <PaperChoice />
        {!book && <PerPage />}
      </div>
      {series && <MixFold />}
      <LayoutFold />
    </>
  );
}

interface LiveFieldProps {
  readonly name: 'title' | 'subtitle' | 'author' | 'paper';
  readonly label: string;
  readonly placeholder?: string;
}

/** A text that the preview follows as it is typed. */
function LiveField({ name, label, placeholder }: LiveFieldProps): VNode {
  const [worksheet, change] = useWorksheet();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        placeholder={placeholder}
        value={worksheet[name] ?? ''}
        onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
    </label>
  );
}

function CountAndLevel({ least }: { least: number }): VNode {
  const t = useWords();
  const [worksheet, change] = useWorksheet();
  const { count, level } = optionsFor(worksheet);
  const levels = level.choices.map((id) => {
    if (id === 'recipe') return { id, title: t.printDesk.likeThis };
    if (id === 'rising') return { id, title: t.printDesk.rising };
    const [from, to] = id.split('-').map((end) => t.levels[end as LevelId]);
    return { id, title: to ? t.printDesk.range(from, to) : from };
  });
  return (
    <div class="pair">
      <label class="field">
        <span>{t.options.count.title}</span>
        <input
          type="number"
          min={least}
          max={count.most}
          value={worksheet.count ?? count.initial}
          placeholder={String(count.initial)}
          onInput={({ currentTarget }) => change({ count: currentTarget.value })}
        />
      </label>
      <Select
        label={t.options.level.title}
        choices={levels}
        chosen={worksheet.level ?? level.initial}
        onChoose={(id) => change({ level: id })}
      />
    </div>
  );
}

function PaperChoice(): VNode {
  const t = useWords();
  const [worksheet, change] = useWorksheet();
  const { paper } = optionsFor(worksheet);
  const names: Readonly<Record<string, string>> = { ...t.papers, a5: 'A5' };
  const choices = [
    ...paper.choices.map((id) => ({
      id,
      title: names[id] ?? t.printDesk.inches(id.replace('x', ' × ')),
    })),
    { id: '', title: t.printDesk.otherPaper },
  ];
  return (
    <>
      <Select
        label={t.options.paper.title}
        choices={choices}
        chosen={worksheet.typesPaper ? '' : (worksheet.paper ?? paper.initial)}
        onChoose={(id) => change({ paper: id, typesPaper: id === '' })}
      />
      {worksheet.typesPaper && (
        <LiveField
          name="paper"
          label={t.printDesk.paperSize}
          placeholder={t.printDesk.paperExample}
        />
      )}
    </>
  );
}

function PerPage(): VNode {
  const t = useWords();
  const [worksheet, change] = useWorksheet();
  const ids = ['', ...optionsFor(worksheet).perPage.choices];
  return (
    <Choices
      label={t.options.perPage.title}
      choices={ids.map((id) => ({ id, title: id || t.printDesk.auto }))}
      chosen={String(worksheet.perPage ?? '')}
      onChoose={(perPage) => change({ perPage })}
    />
  );
}

function LayoutFold(): VNode {
  const t = useWords();
  const [worksheet, change] = useWorksheet();
  const { least, most, initial } = optionsFor(worksheet).thickness;
  return (
    <Fold title={worksheet.book ? t.printDesk.bookLook : t.printDesk.look}>
      {worksheet.book && (
        <>
          <LiveField name="subtitle" label={t.printDesk.subtitle} />
          <LiveField name="author" label={t.printDesk.author} />
          <PerPage />
        </>
      )}
      <Slider
        label={t.options.thickness.title}
        value={Number(worksheet.thickness ?? initial)}
        least={least}
        most={most}
        onCommit={(thickness) => change({ thickness })}
      />
      {(['answers', 'seeds', 'codes', 'branding'] as const).map((name) => (
        <Toggle
          key={name}
          label={t.printDesk[name]}
          on={worksheet[name] ?? (name === 'answers' || !worksheet.book)}
          onChange={(on) => change({ [name]: on })}
        />
      ))}
    </Fold>
  );
}
