import { Copy, Download, Eye, Table, type LucideIcon } from 'lucide-preact';
import { pairsIn, type Marks } from '../../classroom/index.ts';
import { CopiesView } from '../copies/copies-view.tsx';
import { queueOf, ReviewQueue } from '../inspect/review-queue.tsx';
import { text } from '../messages.ts';
import { ExportView } from '../exports/export-view.tsx';
import { ClassView } from './class-view.tsx';
import './class.css';

export const VIEWS = { class: ClassView, review: ReviewQueue, copies: CopiesView, export: ExportView };

export function tabsOf(marks: Marks): { id: keyof typeof VIEWS; label: string; icon: LucideIcon }[] {
  return [
    { id: 'class', label: text('class'), icon: Table },
    { id: 'review', label: text('review', { count: queueOf(marks, 'review').length }), icon: Eye },
    { id: 'copies', label: text('copies', { count: pairsIn(marks).length }), icon: Copy },
    { id: 'export', label: text('export'), icon: Download },
  ];
}
