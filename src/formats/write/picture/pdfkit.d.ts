/** What Clew uses of PDFKit. Its published types describe an older version, and only for Node. */
declare module 'pdfkit' {
  export interface Picture {
    readonly width: number;
    readonly height: number;
  }

  interface TextOptions {
    baseline: 'alphabetic';
    lineBreak: false;
    features: Record<string, boolean>;
  }

  export class PDFDocument {
    constructor(options: { size: [number, number]; margin: number; font: null; info: object });
    info: object;
    x: number;
    push(bytes: Uint8Array | null): void;
    addPage(): this;
    addContent(commands: string | Uint8Array): this;
    font(font: import('fontkit/core').Font, size: number): this;
    text(text: string, x: number, y: number, options: TextOptions): this;
    openImage(png: Uint8Array): Picture;
    image(picture: Picture, x: number, y: number, size: { width: number; height: number }): this;
    end(): void;
  }
}
