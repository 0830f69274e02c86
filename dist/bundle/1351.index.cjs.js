"use strict";exports.id=1351,exports.ids=[1351],exports.modules={61351:((d,o,t)=>{t.r(o),t.d(o,{context:()=>i,getOctokit:()=>u});var s=t(37157),n=t(48282);const i=new s.o;function u(c,O,...e){const _=n.GitHub.plugin(
...e);return new _((0,n.getOctokitOptions)(c,O))}})};
