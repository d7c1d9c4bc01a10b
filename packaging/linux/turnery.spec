# The programs are built and stripped already, and rpm works out the libraries that they link.
%global __os_install_post %{nil}
%global _build_id_links none
%global _binary_payload w6.xzdio
%global _buildhost localhost
%global clamp_mtime_to_source_date_epoch 1
%global use_source_date_epoch_as_buildtime 1

Name: turnery
Version: {{version}}
Release: 1
Summary: Three things to turn in 3D
License: MIT OR Apache-2.0
URL: {{homepage}}
Packager: {{maintainer}}
# WebKit loads these for WebGL.
Requires: libEGL.so.1()(64bit), libGLESv2.so.2()(64bit), (mesa-dri-drivers or Mesa-dri)
Requires: xdg-utils, desktop-file-utils

%description
Cohesion packs triangle pieces onto an icosahedron against the clock. Cube
teaches you to solve a 3x3, and times your solves. Bookcase plans a spine
bookcase for your own books. All three work offline and need no account.

This package has the app and its command line, turnery-cli.

%install
cp -a "%{tree}/usr" "%{buildroot}"

%files
/usr/bin/turnery
/usr/bin/turnery-cli
/usr/share/applications/turnery.desktop
/usr/share/icons/hicolor/*/apps/turnery.*
/usr/share/metainfo/app.turnery.turnery.metainfo.xml
%license /usr/share/doc/turnery
%license /usr/share/licenses/turnery
