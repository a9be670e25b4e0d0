import {brightwaterPlumbing} from './brightwater-plumbing.ts'
import {copperKettle} from './copper-kettle.ts'
import {harborLane} from './harbor-lane.ts'
import {juniperGoods} from './juniper-goods.ts'
import {keystoneLettings} from './keystone-lettings.ts'
import {loomAndLarch} from './loom-and-larch.ts'
import {marlowAndFinch} from './marlow-and-finch.ts'
import {meridianTutors} from './meridian-tutors.ts'
import {northgateDental} from './northgate-dental.ts'
import {oakhavenMutual} from './oakhaven-mutual.ts'
import {quillonAcademy} from './quillon-academy.ts'
import {ridgelineFreight} from './ridgeline-freight.ts'
import {saltmarshInn} from './saltmarsh-inn.ts'
import {ternHealth} from './tern-health.ts'
import {trailheadTours} from './trailhead-tours.ts'

/** The clients and their results are made up, and marked as samples. */
export const caseStudies = [
  harborLane,
  loomAndLarch,
  saltmarshInn,
  ternHealth,
  trailheadTours,
  brightwaterPlumbing,
  northgateDental,
  oakhavenMutual,
  keystoneLettings,
  quillonAcademy,
  ridgelineFreight,
  marlowAndFinch,
  juniperGoods,
  copperKettle,
  meridianTutors,
]
