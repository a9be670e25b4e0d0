import {island} from '../islands/island.tsx'
import {SlotPicker} from './slot-picker.tsx'

/** For a form that is otherwise plain HTML. */
export const LiveSlotPicker = island(SlotPicker, {words: ['calendar', 'form']})
